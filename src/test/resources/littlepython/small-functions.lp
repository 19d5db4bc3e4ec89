# turns 2
# Small functions are copied into their callers, and a local that one function alone uses is not set aside.
func count() { n = n + 1 return n }
func last(k) { if k { seen = k } return seen }
func minus(a, b) { return a - b }
func twice(a) { return minus(a, minus(0, a)) }
func row(a) { cells = [a, minus(a, 1), -a] return cells }
fresh = count() + count()                 # expect fresh = 2
forgotten = last(5) * 10 + last(0)        # expect forgotten = 50
x = 10
x = minus(x, minus(x, 3))                 # expect x = 3
y = twice(twice(x))                       # expect y = 12
rows = [row(2), x, row(y)]                # expect rows = [[2, 1, -2], 3, [12, 11, -12]]
# expect no n
# expect no seen
# expect no cells
