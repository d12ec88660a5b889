-- The key that closes the kit's windows.

exile.define.input("back", { name = "Back", keys = { "escape", "pad_start" } })
