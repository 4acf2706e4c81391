// In cell units about the cell's centre. Angles are clockwise from east.
import { box, disc, line, polygon, type Pen } from '../../art/pen'

function oval(pen: Pen, colour: string, x: number, y: number, across: number, down: number): void {
  pen.fillStyle = colour
  pen.beginPath()
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI)
  pen.fill()
}

export function drawAnt(pen: Pen, angle: number): void {
  pen.rotate(angle)
  for (const side of [-1, 1]) {
    line(pen, '#b4532a', 0.03, [0.05, 0, 0.13, 0.15 * side, 0.22, 0.24 * side])
    line(pen, '#b4532a', 0.03, [0.03, 0, 0.01, 0.17 * side, -0.03, 0.29 * side])
    line(pen, '#b4532a', 0.03, [0, 0, -0.11, 0.16 * side, -0.25, 0.25 * side])
    line(pen, '#b4532a', 0.022, [0.25, 0.03 * side, 0.33, 0.12 * side, 0.41, 0.09 * side])
  }
  for (const [x, across, down] of [
    [-0.2, 0.16, 0.115],
    [0.03, 0.1, 0.065],
    [0.2, 0.09, 0.085],
  ]) {
    oval(pen, '#4a1c0c', x, 0, across + 0.018, down + 0.018)
    oval(pen, '#e2642f', x, 0, across, down)
    oval(pen, '#f79c64', x - 0.01, -down * 0.35, across * 0.55, down * 0.3)
  }
  for (const side of [-1, 1]) disc(pen, '#22100a', 0.235, 0.045 * side, 0.02)
}

export function drawTower(pen: Pen, angle: number): void {
  box(pen, 'rgb(0 0 0 / 0.25)', -0.36, -0.32, 0.72, 0.72, 0.14)
  box(pen, '#6b7686', -0.36, -0.36, 0.72, 0.72, 0.14)
  box(pen, '#aab4c2', -0.32, -0.33, 0.64, 0.63, 0.11)
  for (const x of [-0.24, 0.24]) for (const y of [-0.25, 0.22]) disc(pen, '#6b7686', x, y, 0.028)
  pen.rotate(angle)
  box(pen, '#26303d', 0, -0.07, 0.44, 0.14, 0.03)
  box(pen, '#3bd4f5', 0.36, -0.05, 0.07, 0.1, 0.02)
  disc(pen, '#26303d', 0, 0, 0.21)
  disc(pen, '#1c8fb0', 0, 0, 0.15)
  disc(pen, '#a9efff', 0, 0, 0.07)
}

export function drawNest(pen: Pen): void {
  disc(pen, '#6d4b2c', 0, 0.01, 0.43)
  disc(pen, '#96693d', 0, -0.01, 0.37)
  disc(pen, '#b5854f', 0, -0.02, 0.27)
  disc(pen, '#26170b', 0, -0.02, 0.16)
  for (let grain = 0; grain < 9; grain++)
    disc(pen, '#d3a972', 0.32 * Math.cos(grain * 0.7), 0.32 * Math.sin(grain * 0.7), 0.02)
}

export function drawPlate(pen: Pen): void {
  disc(pen, '#9aa5b4', 0, 0.01, 0.43)
  disc(pen, '#eef2f7', 0, 0, 0.41)
  disc(pen, '#d7dee8', 0, 0, 0.31)
}

export function drawCake(pen: Pen): void {
  box(pen, '#8a4b22', -0.28, -0.05, 0.56, 0.3, [0, 0, 0.04, 0.04])
  box(pen, '#f6c65b', -0.26, -0.04, 0.52, 0.27, 0.02)
  box(pen, '#fff6e6', -0.26, 0.06, 0.52, 0.06)
  polygon(pen, '#f27ba5', [-0.29, -0.02, -0.29, -0.07, 0.14, -0.26, 0.29, -0.13, 0.29, -0.02])
  disc(pen, '#cf222e', 0.09, -0.21, 0.07)
  disc(pen, '#ffb3b8', 0.07, -0.23, 0.02)
}
