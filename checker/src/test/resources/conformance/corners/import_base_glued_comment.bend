# A comment after import Base needs a blank before it.
import Base#c
