most = 9223372036854775807      # expect most = 9223372036854775807
least = -most - 1               # expect least = -9223372036854775808
rest = least % -1               # expect rest = 0
# The least number is an ordinary one, also where an array has been.
x = [1]
x = least + 0                   # expect x = -9223372036854775808
row = [[1], [2]]
row[0] = least                  # expect row = [-9223372036854775808, [2]]
func same(v) { if 0 { same(v) } return v }
ignored = same(row)
y = same(least) + 1             # expect y = -9223372036854775807
