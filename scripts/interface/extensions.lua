-- The ways into the base game's screens, for mods: tabs, lines in an item's tooltip, and actions on items.

local state = require("interface.state")

---@class base.Tab
---@field id string
---@field name string
---@field draw fun(view: exile.Summary, box: base.Box)
---@field input? string # The full id of the input that opens and closes it.
---@field large? boolean # It takes the whole screen, not the side.

local extensions = {
  ---@type base.Tab[]
  tabs = {},
  ---@type (fun(item: exile.Possession, card: base.Card))[]
  tooltips = {},
  ---@type (fun(item: exile.Possession, view: exile.Summary): base.ItemAction?)[]
  actions = {},
}

---Adds a tab to the hero's window, or replaces the one with that id.
---@param tab base.Tab
function extensions.add_tab(tab)
  local is_whole = type(tab) == "table" and type(tab.id) == "string" and type(tab.name) == "string"
  if not (is_whole and type(tab.draw) == "function") then
    error("a tab needs an `id`, a `name` and a function `draw`", 2)
  end
  local place = #extensions.tabs + 1
  for index, other in ipairs(extensions.tabs) do
    place = other.id == tab.id and index or place
  end
  extensions.tabs[place] = tab
end

---Opens a tab, or with nil closes the window.
---@param id string?
function extensions.open_tab(id)
  state.open.panel, state.open.item, state.open.question = id, nil, nil
end

---@param list function[]
---@return fun(extension: function)
local function adder(list)
  return function(extension)
    if type(extension) ~= "function" then
      error("give it a function", 2)
    end
    list[#list + 1] = extension
  end
end

extensions.add_tooltip_lines = adder(extensions.tooltips)
extensions.add_item_action = adder(extensions.actions)

return extensions
