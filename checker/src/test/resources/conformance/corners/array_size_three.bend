# An array size that is written with constructors is a power of two as well.
import Base
def f() -> Array<U32>: [1 : U32*Succ{Succ{Succ{Zero{}}}}]
