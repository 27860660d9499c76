# A write rebinds its array also where () follows the name.
import Base
def f(a: Array<U32>) -> Array<U32>:
  a()[0] <- 1; a
