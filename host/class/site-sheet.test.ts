import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/universal'
import type { Filling } from '../../core/class/fill'
import { valueOf } from '../../core/testing/maps'
import { readSiteSheet } from './site-sheet'
import { sheetsOfWorkbook } from './workbook'

type Options = Partial<Filling> & { column?: string | null }

async function fill(content: Uint8Array, { column, ...filling }: Options = {}) {
  return valueOf(await readSiteSheet(content)).fill(
    { totals: [95, null], title: 'Week 3', replaces: Boolean(column), ...filling },
    column,
  )
}
const filled = async (content: Uint8Array, filling?: Options) =>
  Buffer.from(valueOf(await fill(content, filling)).content)

describe('a text sheet', () => {
  // Each « » holds what filling adds.
  const [before, after] = [
    (text: string) => text.replace(/«.*?»/g, ''),
    (text: string) => text.replace(/[«»]/g, ''),
  ]

  test.each([
    'Student,ID,Week 30 (7),Week 3 (991),Score\r\n    Points Possible,,10,100.00,\r\n"Lee, Ann",0101,,«95»,=1\r\n"Li, Bo",0102,,,\r\n',
    '\ufeffIdentifier,"Full name",Grade,Feedback\n"Participant 7701",Ann,«95»,"two\nlines, ""quoted"""\n"Participant 7702",Bo,,',
    '选课名单\n\n学号;姓名;Quiz«;Week 3»\n0101;张三;7«;95»\n0102;李四«;;»\n',
    '学号,姓名,学号,姓名«,Week 3,Week 3»\n0101,张三,0102,李四«,95,»',
  ])('gains its marks and nothing else: %j', async (text) => {
    expect(String(await filled(Buffer.from(before(text))))).toBe(after(text))
  })

  test.each([
    ['the exact heading', 'id,name,Week 3 Quiz,Week 3,Grade\n1,a,,«95»,\n2,b,,,'],
    ["Moodle's gradebook", 'id,name,Quiz: Week 3 b (Real),Assignment: Week 3 (Real)\n1,a,,«95»\n2,b,,'],
    ["no other assignment's", 'id,name,Week 3 Quiz (7)«,Week 3»\n1,a,«,95»\n2,b,«,»'],
    [
      "Canvas's, though its logins are a word and a number",
      'Student,ID,SIS Login ID,Lab (990),Quiz (992),Week 3 (991)\nPoints Possible,,,5.00,5.00,10.00\na,51,stu1,,5.00,«9.5»\nb,52,stu2,,5.00,',
    ],
    ["no team's", 'id,name,Team,Note,Year«,Week 3»\n1,a,Team 1,,2026«,95»\n2,b,Team 2,,2026«,»'],
    ['one with a mark in it', 'id,name,Week 3\n1,a,«95»\n2,b,40'],
    [
      "Canvas's maximum",
      'Student,ID,SIS User ID,Week 3 (991)\nMögliche Punkte,,,"7,50"\na,51,1,«"7,13"»\nb,52,2,',
    ],
    ["Blackboard's maximum", 'id,name,Week 3 [Total Pts: up to 10 Score] |55\n1,a,«9.5»\n2,b,'],
    [
      "Brightspace's maximum",
      'OrgDefinedId,Week 3 Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator\n#91,«19»,#\n#92,,#',
    ],
    [
      "Moodle's maximum in German",
      'ID;Vollständiger Name;Status;Bewertung;Bestwertung\nTeilnehmer/in71;a;x;«9,5»;10,00\nTeilnehmer/in72;b;x;10,00;10,00',
    ],
    ["each class's own", 'id,name,Week 3 (991)\n1,a,«95»\nid,name,Week 3 (992)\n2,b,'],
  ])('finds its column and its scale: %s', async (_, text) => {
    expect(String(await filled(Buffer.from(before(text))))).toBe(after(text))
  })

  test("Moodle's worksheet in German is filled with its columns in any order", async () => {
    const columns = [
      ['ID', 'Teilnehmer/in71', 'Teilnehmer/in72'],
      ['Vollständiger Name', 'Ann Lee', 'Bo Li'],
      ['E-Mail-Adresse', 'a@example.edu', 'b@example.edu'],
      ['Status', 'Abgegeben', 'Abgegeben'],
      ['Bewertung', '«9,5»', ''],
      ['Bestwertung', '10,00', '10,00'],
    ]
    const orders = fc.shuffledSubarray(columns, { minLength: columns.length })
    for (const order of fc.sample(orders, { seed: 1, numRuns: 60 })) {
      const text = [0, 1, 2].map((row) => order.map((cells) => cells[row]).join(';')).join('\n')
      const sheet = Buffer.from(before(text))
      expect(String(await filled(sheet))).toBe(after(text))
      expect(valueOf(await readSiteSheet(sheet)).students[0]).toEqual({
        id: '',
        name: 'Ann Lee',
        keys: expect.arrayContaining(['71']),
      })
    }
  })

  test("the teacher chooses where two columns of a reordered worksheet could be Moodle's grade", async () => {
    const sheet = Buffer.from(
      'Bestwertung;Bewertung;Feedback;Name;ID\n10,00;;;a;Teilnehmer/in71\n10,00;;;b;Teilnehmer/in72',
    )
    expect(await fill(sheet)).toMatchObject({
      error: { code: 'several-columns', expected: '"Bewertung", "Feedback"' },
    })
    expect(String(await filled(sheet, { column: 'Bewertung' }))).toContain('10,00;9,5;;a')
  })

  test("a school's own ids are not taken for Moodle's keys", async () => {
    const sheet = valueOf(
      await readSiteSheet(Buffer.from('Name,ID,Score,Out of\na,Stu01,,100\nb,Stu02,,100')),
    )
    expect(sheet.students.map(({ id }) => id)).toEqual(['Stu01', 'Stu02'])
  })

  test('作业十一 is not 作业十', async () => {
    const sheet = await filled(Buffer.from('学号,姓名,作业十一,作业十\n1,a,,\n2,b,,'), { title: '作业十' })
    expect(String(sheet)).toContain('1,a,,95')
  })

  test("a new column in Brightspace's sheet comes before the end of the line", async () => {
    const sheet = await filled(Buffer.from('OrgDefinedId,End-of-Line Indicator\n#91,#\n#92,#'))
    expect(String(sheet)).toBe('OrgDefinedId,Week 3 Points Grade,End-of-Line Indicator\n#91,95,#\n#92,,#')
  })

  test.each([
    ['Week 3 (991),Week 3 (992)', 'Week 3 (992)'],
    ['Week 3,Week 3', 'Week 3 #2'],
  ])('two columns that fit are refused until one is named: %s', async (headings, column) => {
    const sheet = Buffer.from(`id,name,${headings}\n1,a,,\n2,b,,`)
    expect(await fill(sheet)).toMatchObject({
      error: { code: 'several-columns', expected: expect.stringContaining(column) },
    })
    expect(String(await filled(sheet, { column }))).toContain('1,a,,95')
  })

  test('a different mark stays and is listed, and an equal one is left as it is written', async () => {
    const sheet = Buffer.from('id,name,Week 3\n1,a,EX\n2,b,50.00\n3,c,7')
    const { content, ...report } = valueOf(await fill(sheet, { totals: [95, 50, 0] }))
    expect(Buffer.from(content)).toEqual(sheet)
    expect(report).toMatchObject({
      same: 1,
      differing: [
        { student: '1 a', cell: 'EX' },
        { cell: '7', mark: 0 },
      ],
    })
  })

  test('keeps UTF-16 and its tabs', async () => {
    const text =
      '\ufeff"姓氏"\t"名字"\t"用户名"\t"Week 3 [总分: 100 分数] |55"\r\n"王"\t"𠮷"\t"w1"\t"«95»"\r\n"李"\t"四"\t"l4"\t""\r\n'
    expect(await filled(Buffer.from(before(text), 'utf16le'))).toEqual(Buffer.from(after(text), 'utf16le'))
  })

  test('keeps GBK, also in a new heading', async () => {
    const sheet = Buffer.from('id,name\n1,\xd5\xc5\n2,b', 'latin1')
    expect((await filled(sheet, { title: '三' })).toString('latin1')).toBe(
      'id,name,\xc8\xfd\n1,\xd5\xc5,95\n2,b,',
    )
  })

  test('a title that looks like a formula stays text', async () => {
    const sheet = await filled(Buffer.from('id,name\n1,a\n2,b'), { title: '=SUM(1,2)' })
    expect(String(sheet).split('\n')[0]).toBe(`id,name,"'=SUM(1,2)"`)
  })

  test('a named column is used even if it has marks, and an unknown one is refused', async () => {
    const sheet = Buffer.from('id,name,Lab,Grade\n1,a,3,\n2,b,4,')
    expect(String(await filled(sheet, { column: 'lab' }))).toBe('id,name,Lab,Grade\n1,a,95,\n2,b,4,')
    expect(await fill(sheet, { column: 'name' })).toMatchObject({
      error: { code: 'no-such-column', expected: '"Lab", "Grade"' },
    })
  })
})

describe('a workbook', () => {
  const [BOOK, SHEET] = ['xl/workbook.xml', 'xl/worksheets/sheet1.xml']
  async function workbook() {
    const data = [
      ['选课名单'],
      ['学号', '姓名', 'Grade', 'Sum'],
      ['0101', '=张三', null, { type: 'Formula' as const, value: 'C3+1' }],
      [{ value: 102, format: '0000' }, '李四'],
    ]
    const sheets = [
      { sheet: '1班', data },
      { sheet: '说明', data: [['请勿修改']] },
    ]
    return new Uint8Array(await (await writeWorkbook(sheets).toBlob()).arrayBuffer())
  }

  test('gains one cell for each mark, asks for its formulas to be worked out again, and keeps every other byte', async () => {
    const original = await workbook()
    const [was, now] = [unzipSync(original), unzipSync(await filled(original))]
    expect(strFromU8(now[SHEET])).toContain('<c r="C3"><v>95</v></c>')
    expect(strFromU8(now[SHEET]).replace('<c r="C3"><v>95</v></c>', '')).toBe(strFromU8(was[SHEET]))
    expect(strFromU8(now[BOOK]).split(' fullCalcOnLoad="1"')).toEqual(
      strFromU8(was[BOOK]).split(/(?<=<calcPr)/),
    )
    expect({ ...now, [SHEET]: null, [BOOK]: null }).toEqual({ ...was, [SHEET]: null, [BOOK]: null })
  })

  test('may gain a column, whose heading is text', async () => {
    const sheet = await filled(await workbook(), { column: null, title: '=<3>', totals: [95, 0] })
    const [rows] = valueOf(await sheetsOfWorkbook(sheet))
    expect(rows.slice(1).map(({ cells }) => [cells[0], cells[4]])).toEqual([
      ['学号', '=<3>'],
      ['0101', '95'],
      ['0102', '0'],
    ])
  })

  test('is refused if it has too many rows', async () => {
    const parts = unzipSync(await workbook())
    const rows = '<row><c><v>1</v></c></row>'.repeat(25_000)
    parts[SHEET] = strToU8(strFromU8(parts[SHEET]).replace('</sheetData>', `${rows}</sheetData>`))
    expect(await readSiteSheet(zipSync(parts))).toMatchObject({ error: { code: 'too-many-rows' } })
  })

  test('never loses a formula', async () => {
    expect(await fill(await workbook(), { column: 'Sum' })).toMatchObject({
      error: { code: 'formula-in-column', line: 3 },
    })
  })

  test('may have a chart as its first sheet', async () => {
    const parts = unzipSync(await workbook())
    const insert = (part: string, at: string, text: string) =>
      (parts[part] = strToU8(strFromU8(parts[part]).replace(at, text + at)))
    const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet'
    insert('xl/workbook.xml', '<sheet ', '<sheet name="Chart" sheetId="9" r:id="chart"/>')
    insert(
      'xl/_rels/workbook.xml.rels',
      '</Relationships>',
      `<Relationship Id="chart" Type="${type}" Target="chartsheets/sheet1.xml"/>`,
    )
    parts['xl/chartsheets/sheet1.xml'] = strToU8('<chartsheet/>')
    const now = unzipSync(await filled(zipSync(parts)))
    expect(strFromU8(now[SHEET])).toContain('<c r="C3"><v>95</v></c>')
    expect(strFromU8(now['xl/workbook.xml'])).toContain('name="Chart"')
  })
})

test.each([
  [
    'Student,ID,SIS User ID,Section,Lab (990),Week 3 (991),Current Score,Note\nPoints Possible,,,,10,10,(read only),\na,51,1,A,,,80,\nb,52,2,A,,,70,',
    ['Lab (990)', 'Week 3 (991)', 'Note'],
  ],
  [
    'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert\nTeilnehmer/in71,a,Abgegeben,,"10,00",-\nTeilnehmer/in72,b,Abgegeben,,"10,00",-',
    ['Bewertung'],
  ],
  [
    'id,name,Assignment: Lab (Real),Course total (Real),Last downloaded from this course\n1,a,,5,1\n2,b,,5,1',
    ['Assignment: Lab (Real)', null],
  ],
  [
    'id,name,Last Access,Availability,Total [Total Pts: up to 10 Score] |1,Lab [Total Pts: 10 Score] |2\n1,a,,Yes,,\n2,b,,Yes,,',
    ['Lab [Total Pts: 10 Score] |2', null],
  ],
  ['学号,姓名,班级,作业一\n1,张三,一班,\n2,李四,一班,', ['作业一', null]],
])('no read-only column is offered: %j', async (text, offered) => {
  const sheet = valueOf(await readSiteSheet(Buffer.from(text)))
  const { reports } = sheet.choices({ totals: [95, null], title: 'Week 3', replaces: false })
  expect(reports.map(({ column }) => column)).toEqual(offered)
})
