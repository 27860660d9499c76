# The size of an array may be any closed Succ and Zero tree.
import Base
def f() -> Array<U32>:
  [1 : U32*Succ{Zero{}}]
