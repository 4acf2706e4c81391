rows, columns, shells = numbers((1, 300), (1, 300), (0, 20))
require(rows * columns * (shells + 1) <= 200000, "fewer cells or shells")
grid(rows, columns, ".BSR#", "TX")
end()
