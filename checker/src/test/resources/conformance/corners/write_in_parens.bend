# A write rebinds its array only if the statement starts with the name of the array.
import Base
def f(a: Array<U32>) -> Array<U32>:
  (a[0] <- 1); a
