-- The keys. A finger always walks, attacks and uses, and the left stick steers.

exile.declare.field(
  "input",
  "order",
  { doc = "Its place in the list of keys.", holds = "number", default = 100 }
)

local count = 0

---@param id string
---@param fields exile.InputFields
local function define(id, fields)
  count = count + 1
  fields.order = count
  exile.define.input(id, fields)
end

define("pointer", { name = "Walk, attack, use", keys = { "mouse_left" }, does = "pointer" })
define("stand", { name = "Attack in place", keys = { "left_shift", "right_shift" }, does = "stand" })
define("move_up", { name = "Move up", keys = { "w", "up" }, does = "up" })
define("move_left", { name = "Move left", keys = { "a", "left" }, does = "left" })
define("move_down", { name = "Move down", keys = { "s", "down" }, does = "down" })
define("move_right", { name = "Move right", keys = { "d", "right" }, does = "right" })
define("dodge", { name = "Dodge", keys = { "space", "mouse_middle", "pad_b" }, does = "dodge" })
define("use", { name = "Use", keys = { "e", "enter", "pad_a" }, does = "use" })

define("skill_1", { name = "Skill 1", keys = { "x", "pad_x" }, does = "skill", slot = 1 })
define("skill_2", { name = "Skill 2", keys = { "mouse_right", "pad_y" }, does = "skill", slot = 2 })
define("skill_3", { name = "Skill 3", keys = { "q", "3", "pad_rb" }, does = "skill", slot = 3 })
define("skill_4", { name = "Skill 4", keys = { "r", "4", "pad_rt" }, does = "skill", slot = 4 })
define("skill_5", { name = "Skill 5", keys = { "f", "5", "pad_lt" }, does = "skill", slot = 5 })
define("draught", { name = "Life draught", keys = { "1", "pad_lb" }, does = "skill", skill = "draught" })
define(
  "mana_draught",
  { name = "Mana draught", keys = { "2", "pad_ls" }, does = "skill", skill = "mana_draught" }
)
define("recall", { name = "Recall", keys = { "t", "pad_down" }, does = "skill", skill = "recall" })

define("bag", { name = "Bag", keys = { "i", "pad_back" } })
define("hero", { name = "Hero", keys = { "c" } })
define("skills", { name = "Skills", keys = { "k", "pad_left" } })
define("passives", { name = "Passives", keys = { "p", "pad_right" } })
define("quests", { name = "Quests", keys = { "j" } })
define("atlas", { name = "Atlas", keys = { "g" } })
define("map", { name = "Large map", keys = { "tab", "m", "pad_up" }, does = "map" })
define("labels", { name = "Loot labels", keys = { "z", "pad_rs" }, does = "labels" })
define("zoom_in", { name = "Zoom in", keys = { "wheel_up", "equal" }, does = "zoom_in" })
define("zoom_out", { name = "Zoom out", keys = { "wheel_down", "minus" }, does = "zoom_out" })
define("chat", { name = "Chat", keys = { "y" } })
define("help", { name = "Show the keys", keys = { "f1", "h" } })
define("back", { name = "Close, or pause", keys = { "escape", "pad_start" } })
