# A colon after a call that ends a do block starts no binding.
import Base
def g() -> Maybe<&2, Nat>: None{}
def f() -> Maybe<&2, Nat>:
  {do Maybe<&2, Nat>: g() : Maybe<&2, Nat>}
