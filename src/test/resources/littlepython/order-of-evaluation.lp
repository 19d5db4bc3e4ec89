n = 1
func next() { n = n + 1 return n }
a = n + next() + n            # expect a = 5
b = [n, next(), n]            # expect b = [2, 3, 3]
func digits(x, y, z) { return 100 * x + 10 * y + z }
c = digits(n, next(), n)      # expect c = 344
d = digits(1, digits(0, 0, 2), 3)    # expect d = 123
n = 0
row = []
row[next()] = next()          # expect row = [0, 0, 1]
n = 0
row2 = []
row2[next()] = n              # expect row2 = [0, 0]
e = 1
e = e + 1 + e                 # expect e = 3
