# A long prefix is a pattern if the prefixes after it end in a literal.
import Base
def f(n: Nat) -> Nat:
  match n:
    case 257n+(1n+(1n : Nat) : Nat): 0n
    case _: 1n
