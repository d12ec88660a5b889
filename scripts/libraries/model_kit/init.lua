-- The model kit as a mod of its own, for `init.lua`.

exile.export(require("art.kit.public"))
