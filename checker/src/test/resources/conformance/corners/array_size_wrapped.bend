# The size of an array may carry a dropped type.
import Base
def f() -> Array<U32>:
  [1 : U32*(2n : Nat)]
