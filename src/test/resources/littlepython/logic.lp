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
