# A law that holds only because nothing meets its hypotheses.
#
# The mistake: `size` subtracts the wrong way round, so it is 0n whenever start <= stop, and no offset is below it. Each
# hypothesis can be met, but never both, and the law says nothing.
#
# `rebend check` verifies it. `rebend replay` reports it as unexercised, which fails the run under `--strict`.

import Base

# The number of cells in the slice from start up to stop. It should be Nat.sub(stop, start).
def size(start: Nat, stop: Nat) -> Nat:
  Nat.sub(start, stop)

law offset_stays_in_slice:
  for start: Nat
  for stop: Nat
  for offset: Nat
  for ordered: {Nat.is_le(start, stop) == True{} : Bool}
  for inside: {Nat.is_lt(offset, size(start, stop)) == True{} : Bool}
  {Nat.is_lt(Nat.add(start, offset), stop) == True{} : Bool}

def never(false: {False{} == True{} : Bool}) -> Empty:
  %false : Bool.pick(Type, _, Empty, Unit)
  Unit{}

def nothing_below_zero(a: Nat, less: {Nat.is_lt(a, 0n) == True{} : Bool}) -> Empty:
  match a:
    case 0n:
      never(less)
    case 1n+p:
      never(less)

def offset_stays_in_slice(start, stop, offset, ordered, inside):
  match start, stop:
    case 0n, _:
      Empty.absurd({Nat.is_lt(offset, stop) == True{} : Bool}, nothing_below_zero(offset, inside))
    case 1n+p, 0n:
      Empty.absurd({False{} == True{} : Bool}, never(ordered))
    case 1n+p, 1n+q:
      offset_stays_in_slice(p, q, offset, ordered, inside)
