# A valid proof that code meets a wrong specification: see `expected` in column.bend.
#
# `rebend check` verifies it. `rebend replay` refutes it, because REFERENCE.bend says what `expected` should compute.

import Base
import ./column.bend as Column

law broadcast_meets_specification:
  for +column: List<&2, F32>
  for +width: Nat
  for +index: Nat
  for inside: {Nat.is_lt(index, Column.size(column, width)) == True{} : Bool}
  {List.get(&2, F32, Column.broadcast(column, width), index) == Some{Column.expected(column, width, index)}
    : Maybe<&2, F32>}

def add_zero(a: Nat) -> {Nat.add(a, 0n) == a : Nat}:
  match a:
    case 0n:
      {==}
    case 1n+p:
      %add_zero(p) : {1n+Nat.add(p, 0n) == 1n+_ : Nat}
      {==}

def add_succ(a: Nat, -b: Nat) -> {Nat.add(a, 1n+b) == 1n+Nat.add(a, b) : Nat}:
  match a:
    case 0n:
      {==}
    case 1n+p:
      %add_succ(p, b) : {1n+Nat.add(p, 1n+b) == 1n+_ : Nat}
      {==}

def never(false: {False{} == True{} : Bool}) -> Empty:
  %false : Bool.pick(Type, _, Empty, Unit)
  Unit{}

def cell_of_cells(count: Nat, index: Nat, -column: List<&2, F32>, -width: Nat, -start: Nat,
  inside: {Nat.is_lt(index, count) == True{} : Bool}) ->
  {List.get(&2, F32, Column.cells(count, column, width, start), index)
    == Some{Column.expected(column, width, Nat.add(index, start))} : Maybe<&2, F32>}:
  match count, index:
    case 0n, 0n:
      Empty.absurd({None{} == Some{Column.expected(column, width, start)} : Maybe<&2, F32>}, never(inside))
    case 0n, 1n+q:
      Empty.absurd({None{} == Some{Column.expected(column, width, 1n+Nat.add(q, start))} : Maybe<&2, F32>},
        never(inside))
    case 1n+p, 0n:
      {==}
    case 1n+p, 1n++q:
      %add_succ(q, start) :
        {List.get(&2, F32, Column.cells(p, column, width, 1n+start), q) == Some{Column.expected(column, width, _)}
          : Maybe<&2, F32>}
      cell_of_cells(p, q, column, width, 1n+start, inside)

def broadcast_meets_specification(column, width, index, inside):
  %add_zero(index) :
    {List.get(&2, F32, Column.broadcast(column, width), index) == Some{Column.expected(column, width, _)}
      : Maybe<&2, F32>}
  cell_of_cells(Column.size(column, width), index, column, width, 0n, inside)
