a = []
a[2] = 7                      # expect a = [0, 0, 7]
b = a[9000000000]             # expect b = 0
grid = [[1, 2], [3]]
grid[1][1] = 4
alias = grid[0]
alias[0] = 9                  # expect grid = [[9, 2], [3, 4]]
func pair(x) { return [x, x] }
c = pair(5)[1] + [1, 2][0]    # expect c = 6
d = [1]
d = [d, d]                    # expect d = [[1], [1]]
func fill(row) { row[0] = 1 }
e = [0]
fill(e)                       # expect e = [1]
