-- The stash: the hero's own tab and the shared ones.

local actions = require("interface.panels.actions")
local buttons = require("interface.kit.buttons")
local cells = require("interface.panels.cells")
local defs = require("lib.defs")
local grid = require("interface.panels.grid")
local inventory_view = require("interface.inventory_view")
local layout = require("interface.kit.layout")
local stash_tabs = require("gear.stash_tabs")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local KINDS = { "All", "Weapons", "Armour", "Jewellery", "Maps" }
local KIND_OF_SLOT =
  { weapon = 2, helmet = 3, body = 3, gloves = 3, boots = 3, belt = 3, amulet = 4, ring = 4, map = 5 }
local SHARED_CARD =
  { { text = "Shared tab" }, { text = "All your heroes can take what you store in a shared tab." } }

local tab, kind = 1, 1

---@param box base.Box
---@param count integer
---@param size integer
local function draw_header(box, count, size)
  local title, filter, sort = unpack(layout.columns(box, { "*", 170, 76 }, 4))
  text.heading(title, count .. " / " .. size, { size = 15, color = count >= size and theme.BAD or nil })
  if tab > 1 then
    tooltip.offer(title, SHARED_CARD)
  end
  kind = (kind - 1 + (buttons.stepper(filter, KINDS[kind]) or 0)) % #KINDS + 1
  if buttons.button(sort, "Sort", { size = 13 }) then
    ui.request("base_sort", { place = stash_tabs.ALL[tab] })
  end
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local tabs, header, room = unpack(layout.rows(box, { layout.target(28), layout.target(28), "*" }, 4))
  local names = { "Own" }
  for index in ipairs(stash_tabs.SHARED) do
    names[index + 1] = "Shared " .. index
  end
  tab = buttons.tabs("stash", tabs, names, tab)
  local place = stash_tabs.ALL[tab]
  local stored, size = inventory_view(view).places[place] or {}, stash_tabs.size(place) or 0
  state.stash_place = place
  draw_header(header, #stored, size)
  local items = cells.matching(stored, function(item)
    local definition = kind > 1 and defs.find("item", item.id)
    return kind == 1 or definition and KIND_OF_SLOT[definition.slot or ""] == kind
  end)
  local dropped = grid.draw(place .. kind, view, room, items, #items + math.max(size - #stored, 0))
  if dropped then
    actions.run_one_of(view, dropped, { base_store = { place = place } }, room)
  end
end
