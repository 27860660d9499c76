import Base

def f(b: Bool) -> Bool:
  Bool.not(b, b)

#> error not-a-function at 4:3-17 in f: this call has more arguments than its function takes
#>   result: Bool
#>   with b : Bool
