# A literal with () after it is still a pattern.
import Base
def f(x: Nat) -> Nat:
  match x:
    case 1n(): 0n
    case _: 0n
