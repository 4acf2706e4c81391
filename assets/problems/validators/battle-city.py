while True:
    rows, columns = numbers((2, 300), (2, 300))
    grid(rows, columns, "EBSR", "YT")
    if lines[-1] == "0 0":
        break
line("0 0")
end()
