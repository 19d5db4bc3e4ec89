a = -7 / 2                # expect a = -4
b = -7 % 3                # expect b = 2
c = 7 % -3                # expect c = -2
d = 2 + 3 * 4 - 10 / 3    # expect d = 11
e = 10 - 3 - 2            # expect e = 5
f = - -+3 * -2            # expect f = -6
g = 007                   # expect g = 7
