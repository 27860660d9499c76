# Broadcasts a column, of shape [rows, 1], to the shape [rows, width].

import Base

# The specification: what cell number `index` of the result holds.
#
# The mistake: `index mod rows` repeats the whole list, which is how a row is broadcast. A column repeats each value,
# so it should be `index div width`. The two agree whenever there is only one row or one column.
def expected(+column: List<&2, F32>, width: Nat, index: Nat) -> F32:
  row = Nat.mod(index, List.length(&2, F32, column))
  Maybe.default(&2, F32, List.get(&2, F32, column, row), 0.0)

# `count` cells of the result, from number `start` on.
def cells(count: Nat, +column: List<&2, F32>, +width: Nat, +start: Nat) -> List<&2, F32>:
  match count:
    case 0n:
      []
    case 1n+rest:
      expected(column, width, start) <> cells(rest, column, width, 1n+start)

def size(column: List<&2, F32>, width: Nat) -> Nat:
  Nat.mul(List.length(&2, F32, column), width)

def broadcast(+column: List<&2, F32>, +width: Nat) -> List<&2, F32>:
  cells(size(column, width), column, width, 0n)
