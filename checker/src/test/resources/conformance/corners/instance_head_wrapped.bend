# The head of D<…> is any term that comes down to a name.
import Base
def f() -> Type:
  (List : Nat)<Nat>
