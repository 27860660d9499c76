import Base

def is_sorted(xs: List<&2, Nat>, +least: Nat) -> Bool:
  match xs:
    case []:
      True{}
    case +x <> rest:
      Bool.and(Nat.is_le(least, x), is_sorted(rest, x))

type Sorted is Data:
  Sorted{items: List<&2, Nat>, -ordered: {is_sorted(items, 0n) == True{} : Bool}}

def items(s: Sorted) -> List<&2, Nat>:
  Sorted{xs, ordered} = s
  xs

def nth(s: Sorted, i: Nat) -> Nat:
  Maybe.default(&2, Nat, List.get(&2, Nat, items(s), i), 0n)

law true_sorted_by_index:
  for +s: Sorted
  for +i: Nat
  for inside: {Nat.is_lt(1n+i, List.length(&2, Nat, items(s))) == True{} : Bool}
  {Nat.is_le(nth(s, i), nth(s, 1n+i)) == True{} : Bool}

law false_sorted_lists_append:
  for +a: Sorted
  for +b: Sorted
  {is_sorted(List.append(&2, Nat, items(a), items(b)), 0n) == True{} : Bool}

law false_only_for_long_lists:
  for +s: Sorted
  {Nat.is_lt(List.length(&2, Nat, items(s)), 6n) == True{} : Bool}

type Matrix<-rows: Nat, -columns: Nat> is Data:
  Matrix{cells: List<&2, F32>, -full: {List.length(&2, F32, cells) == Nat.mul(rows, columns) : Nat}}

def has(-rows: Nat, -columns: Nat, m: Matrix<rows, columns>, index: Nat) -> Bool:
  Matrix{cells, full} = m
  Maybe.is_some(&2, F32, List.get(&2, F32, cells, index))

law true_row_major_offset:
  for +rows: Nat
  for +columns: Nat
  for +m: Matrix<rows, columns>
  for +i: Nat
  for +j: Nat
  for in_rows: {Nat.is_lt(i, rows) == True{} : Bool}
  for in_columns: {Nat.is_lt(j, columns) == True{} : Bool}
  {has(rows, columns, m, Nat.add(Nat.mul(i, columns), j)) == True{} : Bool}

law false_stride_of_the_wrong_axis:
  for +rows: Nat
  for +columns: Nat
  for +m: Matrix<rows, columns>
  for +i: Nat
  for +j: Nat
  for in_rows: {Nat.is_lt(i, rows) == True{} : Bool}
  for in_columns: {Nat.is_lt(j, columns) == True{} : Bool}
  {has(rows, columns, m, Nat.add(Nat.mul(i, rows), j)) == True{} : Bool}

type Impossible is Data:
  Impossible{n: Nat, -below: {Nat.is_lt(n, 0n) == True{} : Bool}}

law vacuous_empty_record:
  for record: Impossible
  {0n == 1n : Nat}
