-- A player's choice of body and colours, and the text that carries it to a new hero. The rules and the interface both
-- use this module.

local defs = require("lib.defs")
local lazy = require("lib.lazy")

---The id of an appearance for each feature that the player has chosen.
---@alias base.Choice table<string, string>

local appearance = { FEATURES = { "body", "cloth", "skin", "hair" } }

---The appearances of each feature, the default first.
---@type fun(): table<string, exile.Appearance[]>
appearance.options = lazy(function()
  local options = {}
  for _, feature in ipairs(appearance.FEATURES) do
    options[feature] = {}
  end
  for _, option in ipairs(defs.sort_by(defs.list("appearance"), "order")) do
    table.insert(options[option.feature], option)
  end
  return options
end)

---The chosen appearance of a feature, or else the default.
---@param choice any A `base.Choice`, unless a save or a guest has brought something else.
---@param feature string
---@return exile.Appearance
function appearance.chosen(choice, feature)
  local option = type(choice) == "table" and defs.find("appearance", choice[feature])
  return option and option.feature == feature and option or appearance.options()[feature][1]
end

---A hash of at most 9 digits. Four ids may not fit the 40 letters of a `look`, and places in a list would differ
---between a guest's mods and the host's.
---@param id string
---@return string
local function code_of(id)
  local hash = 0
  for index = 1, #id do
    hash = (hash * 131 + id:byte(index)) % 999999937
  end
  return ("%d"):format(hash)
end

---@param choice base.Choice
---@return string? look For `ui.new_game`; nil if nothing is chosen.
function appearance.encode(choice)
  local codes = {}
  for _, feature in ipairs(appearance.FEATURES) do
    codes[#codes + 1] = choice[feature] and code_of(choice[feature])
  end
  return codes[1] and table.concat(codes, ",")
end

---Reads a `look`, and skips whatever in it names no appearance.
---@param look string?
---@return base.Choice
function appearance.decode(look)
  local is_named = {}
  for code in (look or ""):gmatch("[^,]+") do
    is_named[code] = true
  end
  local choice = {}
  for _, option in ipairs(defs.list("appearance")) do
    if is_named[code_of(option.id)] then
      choice[option.feature] = option.id
    end
  end
  return choice
end

return appearance
