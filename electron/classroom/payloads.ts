import * as z from 'zod'

const input = z.enum(['homework', 'submissions', 'roster'])
const place = z.int().min(0)

export const CLASS_PAYLOADS = {
  chooseForClass: z.union([input, z.literal('folder')]),
  dropForClass: z.object({ paths: z.array(z.string().min(1)) }),
  removeFromClass: z.object({ input, index: place.nullable() }),
  gradeClass: z.null(),
  matchByHand: z.object({ path: z.array(z.string()), digest: z.string(), student: place.nullable() }),
  classLesson: place,
  exportMarks: z.null(),
  exportFeedback: z.null(),
  stopClassWork: z.enum(['grading', 'feedback', 'lesson']),
}
