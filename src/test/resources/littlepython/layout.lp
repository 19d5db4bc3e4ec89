a = 1 b = 2; c = 3;;          # expect c = 3
d
  =
  a +
  b                           # expect d = 3
func bare() {
  return
  a = 9
}
e = bare()                    # expect a = 1
func short() { return; }
if a is 2 { f = 1 } else if a is
  not 1 { f = 2 };
else
{ f = 3 }                     # expect f = 3
for ; ; { g = 1 }             # expect no g
for i = 0; i < 3; { i = i + 1 }    # expect i = 3
h = [1, 2,]                   # expect h = [1, 2]
größe = 2                     # expect größe = 2
