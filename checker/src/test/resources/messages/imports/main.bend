import Base
import ./lib.bend as Lib
import ./lib.bend as Lib
import ./lib.bend as A.B
import ./lib.bend
import ./lib as Bare
import ./absent.bend as Absent
import absent@1.0.0.0/lib.bend as Named
import 0x0123456789abcdef0123456789abcdef/lib.bend as Hashed

#> error bad-import at 5:1-18: an import is a line `import Base` or `import PATH.bend as Alias`
#> error import-cycle at lib.bend:1:1-27: imports form a cycle: main.bend is this file, or leads to it
#> error bad-import at 3:1-25: the alias `Lib` is already used in this file
#> error bad-import at 4:1-25: an alias is one name without a dot
#> error bad-import at 6:1-21: `./lib` is not a path that can be imported
#>   hint: write ./dir/file.bend, 0x<hash>/file.bend or name@1.2.3.4/file.bend; a segment starts with a letter or `_`
#> error unreadable-import at 7:1-31: cannot read ./absent.bend: there is no such file
#> error missing-package at 8:1-40: the package absent@1.0.0.0 is not in the store no-store
#>   hint: rebend never uses the network: run `bend` on this file once to download it, or name a store with --lib
#> error missing-package at 9:1-61: the package 0x0123456789abcdef0123456789abcdef is not in the store no-store
#>   hint: rebend never uses the network: run `bend` on this file once to download it, or name a store with --lib
