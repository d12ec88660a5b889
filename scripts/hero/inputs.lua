-- The keys. The left button always walks, attacks and uses.

exile.define.input("move_up", { name = "Move up", keys = { "w", "up" }, does = "up" })
exile.define.input("move_down", { name = "Move down", keys = { "s", "down" }, does = "down" })
exile.define.input("move_left", { name = "Move left", keys = { "a", "left" }, does = "left" })
exile.define.input("move_right", { name = "Move right", keys = { "d", "right" }, does = "right" })
exile.define.input("dodge", { name = "Dodge", keys = { "space", "mouse_middle" }, does = "dodge" })
exile.define.input("use", { name = "Use", keys = { "e", "enter" }, does = "use" })

exile.define.input("skill_1", { name = "Skill 1", keys = { "f", "1" }, does = "skill", slot = 1 })
exile.define.input("skill_2", { name = "Skill 2", keys = { "mouse_right", "2" }, does = "skill", slot = 2 })
exile.define.input("skill_3", { name = "Skill 3", keys = { "q", "3" }, does = "skill", slot = 3 })
exile.define.input("skill_4", { name = "Skill 4", keys = { "r", "4" }, does = "skill", slot = 4 })

exile.define.input("labels", { name = "Loot labels", keys = { "z" }, does = "labels" })
exile.define.input("map", { name = "Large map", keys = { "tab", "m" }, does = "map" })
exile.define.input("zoom_in", { name = "Zoom in", keys = { "wheel_up", "equal" }, does = "zoom_in" })
exile.define.input("zoom_out", { name = "Zoom out", keys = { "wheel_down", "minus" }, does = "zoom_out" })
exile.define.input("help", { name = "Show the keys", keys = { "f1", "h" } })
