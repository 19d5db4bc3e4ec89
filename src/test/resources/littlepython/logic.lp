a = 1 or 0 and 0          # expect a = 0
b = 2 and 3               # expect b = 3
c = 0 or 5                # expect c = 5
d = 3 > 2 > 1             # expect d = 0
e = not 1 is 2            # expect e = 1
f = 5 is not 0            # expect f = 1
g = 5 is (not 0)          # expect g = 0
h = (1 == 1) + (1 != 1)   # expect h = 1
n = 0
func bump() { n = n + 1 }
i = 0 and bump() or bump()    # expect n = 2
j = 0 or [1]              # expect j = [1]
k = 1 and [1]             # expect k = [1]
l = 1 or [1]              # expect l = 1
m = 0 and [1]             # expect m = 0
row = 1 and [4, 5]
alias = 0 or row
alias[0] = 7              # expect row = [7, 5]
