rows, columns = numbers((1, 300), (1, 300))
grid(rows, columns, ".BSR#", "TX")
end()
