# turns 2
a = true + True + north + level     # expect a = 124
true = 5 north = 5 level = [5]
b = true + north                    # expect b = 10
rand = 3
c = rand is 3 or rand is rand       # expect c = 0
# expect no rand
# expect no true
# expect no level
