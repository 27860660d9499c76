# e() is e wherever e is a local or a constructor: as a scrutinee, pattern or binder too.
import Base
def f(x: Nat) -> Nat:
  match x():
    case Zero{}(): 0n
    case _: 1n
