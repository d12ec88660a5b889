std = "lua51"
max_line_length = 130
read_globals = { "ui", "bit32", "utf8", test = { other_fields = true, read_only = false }, exile = { other_fields = true, read_only = false } }
files["engine/script/src/vm/sandbox/prelude.lua"] = { globals = { "_G" } }
