# The + of +D<…> reaches through a dropped type.
import Base
def f() -> Type:
  +(List<Nat> : Nat)
