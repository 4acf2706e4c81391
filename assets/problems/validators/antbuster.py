n, m = numbers((1, 8), (1, 8))
count, damage, reach = numbers((0, 20), (0, 10000), (0, 15))
towers = [tuple(numbers((0, n), (0, m))) for _ in range(count)]
require(len(set(towers + [(0, 0), (n, m)])) == count + 2, "each tower on a free point")
numbers((1, 200000))
end()
