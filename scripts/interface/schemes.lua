-- The two ways to play with a mouse. They differ in what has the left button, and in where keys aim.

local tables = require("lib.tables")

---@class base.Scheme
---@field name string
---@field about string
---@field input string # The input that has the left button.
---@field pointer_aim boolean

local schemes = {
  ---@type base.Scheme[]
  ALL = {
    {
      name = "Click to move",
      about = "The left button walks, attacks and picks up. Skills on keys find the nearest enemy.",
      input = "base:pointer",
      pointer_aim = false,
    },
    {
      name = "Keys to move",
      about = "Walk with the keys and aim with the mouse. The left button attacks, also while you walk.",
      input = "base:skill_1",
      pointer_aim = true,
    },
  },
}

---@return base.Scheme
function schemes.current()
  return schemes.ALL[tables.contains(ui.keys(schemes.ALL[2].input), "mouse_left") and 2 or 1]
end

---Every other key stays as the player has bound it.
---@param scheme base.Scheme
function schemes.choose(scheme)
  for _, input in ipairs(exile.ids.input()) do
    local old = ui.keys(input)
    local keys = { input == scheme.input and "mouse_left" or nil }
    for _, key in ipairs(old) do
      keys[#keys + 1] = key ~= "mouse_left" and #keys < 8 and key or nil
    end
    if table.concat(keys, " ") ~= table.concat(old, " ") then
      ui.bind(input, keys)
    end
  end
  ui.set_option("pointer_aim", scheme.pointer_aim)
end

return schemes
