p = 1
func shadow(p) { p = 9 return p }
a = shadow(2)                 # expect p = 1
func setLate() { late = 5 return late }
b = setLate()                 # expect b = 5
c = late                      # expect c = 0
late = 1
setLate()                     # expect late = 5
func inner() { return hidden }
func outer() { hidden = 7 return inner() + hidden }
d = outer()                   # expect d = 7
                              # expect no hidden
func sum(k) { if k is 0 { return } mine = k return sum(k - 1) + mine }
e = sum(4)                    # expect e = 10
func fresh() { count = count + 1 return count }
f = fresh() + fresh()         # expect f = 2
func go() { move = 3 }
go()                          # expect move = 3
if 0 { skipped = 1 }          # expect no skipped
