# Adds a row to a column, then sums the result back to the row's shape: `rebend eval examples/tensor/main.bend`.

import Base
import ./storage.bend as Storage
import ./elementwise.bend as Elementwise
import ./reduce.bend as Reduce

def main() -> Maybe<&2, List<&2, F32>>:
  do Maybe<&2, List<&2, F32>>:
    column : Storage.Tensor <- Storage.from_list([2n, 1n], [10.0, 20.0])
    +row : Storage.Tensor <- Storage.from_list([3n], [1.0, 2.0, 3.0])
    table : Storage.Tensor <- Elementwise.apply(Elementwise.Add{}, column, row)
    totals : Storage.Tensor <- Reduce.reduce_to(table, Storage.shape(row))
    return Storage.cells(totals)
