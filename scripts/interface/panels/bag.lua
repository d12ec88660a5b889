-- The bag, with what is worn. On a small screen the counter at which the hero stands takes the place of that.

local actions = require("interface.panels.actions")
local bulk = require("interface.panels.bulk")
local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.kit.click_guard")
local counters = require("interface.panels.counters")
local curves = require("lib.curves")
local defs = require("lib.defs")
local drag = require("interface.kit.drag")
local draw_worn = require("interface.panels.worn")
local field = require("interface.kit.field")
local grid = require("interface.panels.grid")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local GAP = 4
local MIN_CURRENCY_WIDTH = 70

local bag = {}

---Whether the screen has room for a panel at each side, and the hero between.
---@return boolean
function bag.is_docked()
  return screen.width >= 1040 and screen.height >= 660
end

---@type fun(): exile.ItemType[]
local currencies = lazy(function()
  local all = defs.list("item", function(item)
    return item.currency
  end)
  return defs.sort_by(all, "weight")
end)

---@param view exile.Summary
---@param box base.Box
local function draw_currencies(view, box)
  local counts = inventory_view(view).counts
  local shown, others = {}, {}
  -- The base game's currencies come first. Those of mods, and runes, show only if the hero has some.
  for _, currency in ipairs(currencies()) do
    if currency.id:sub(1, 5) == "base:" and currency.stackable then
      shown[#shown + 1] = currency
    elseif counts[currency.id] then
      others[#others + 1] = currency
    end
  end
  for _, currency in ipairs(others) do
    shown[#shown + 1] = currency
  end
  buttons.paged_row("currencies", box, shown, MIN_CURRENCY_WIDTH, function(cell, currency)
    local icon, count = unpack(layout.columns(layout.inset(cell, 3, 0), { 28, "*" }, 2))
    skin.fill(layout.centered(cell.width, 28, cell), { color = "#06050890" })
    skin.icon(icon, currency.model)
    text.label(count, tostring(counts[currency.id] or 0), { color = currency.color })
    tooltip.offer(cell, { { text = currency.name, color = currency.color }, { text = currency.about } })
  end)
end

---@param view exile.Summary
---@param box base.Box
---@param items exile.Possession[]
local function draw_undo(view, box, items)
  if click_guard.button(box, "Undo salvage", { size = 12, color = cards.color(items[1]) }) then
    ui.request("base_undo_salvage")
  end
  if ui.is_hovered(box) then
    local card = items[2] and { { text = exile.plural(#items, "{1} item", "{1} items") } }
      or cards.item(items[1])
    card[#card + 1] = {
      text = ("Undoing costs the %d Dust that you got."):format(view.shown.base_salvaged),
      color = theme.GOLD,
    }
    tooltip.show(box, card)
  end
end

---@param view exile.Summary
---@param first base.Box
---@param second base.Box
local function draw_tools(view, first, second)
  local inventory = inventory_view(view)
  local count, size = #inventory.places.bag, curves.balance().bag_size
  local salvaged = view.shown.base_salvaged and inventory.places[item_info.SALVAGED_PLACE]
  local title, undo, sort = unpack(layout.columns(first, { "*", salvaged and 130 or 0, 84 }, GAP))
  text.heading(
    title,
    "Bag " .. count .. " / " .. size,
    { size = 15, color = count >= size and theme.BAD or nil }
  )
  if salvaged then
    draw_undo(view, undo, salvaged)
  end
  if buttons.button(sort, "Sort", { size = 13 }) then
    ui.request("base_sort")
  end
  local search, many, filter = unpack(layout.columns(second, { "*", 130, layout.target(36) }, GAP))
  cells.query = field.search("items", search, cells.query)
  if buttons.button(many, bulk.name(view), { size = 12 }) then
    bulk.ask(view, many)
  end
  if buttons.button(filter, "", { icon = "icon_filter" }) then
    state.open.screen, state.open.settings_tab = "settings", "loot"
  end
  if ui.is_hovered(filter) then
    tooltip.show(
      filter,
      { { text = "Loot filter" }, { text = "Choose which items on the ground get a label." } }
    )
  end
end

---@return (number|string)[]
local function tracks()
  return { layout.target(28), layout.target(28), "*", screen.is_touch and 34 or 28 }
end

---@param view exile.Summary
---@param box base.Box
local function draw_bag(view, box)
  local items = inventory_view(view).places.bag
  local first, second, room, footer = unpack(layout.rows(box, tracks(), GAP))
  draw_tools(view, first, second)
  local dropped, onto = grid.draw("bag", view, room, items, math.max(#items, curves.balance().bag_size))
  if dropped and dropped.place then
    actions.run_one_of(view, dropped, { base_take_off = {}, base_fetch = {}, base_buy = {} }, room)
  elseif dropped and dropped ~= onto then
    ui.request("base_move", { item = dropped.item, onto = onto and onto.item })
  end
  draw_currencies(view, footer)
end

---Drops on the ground what is let go over the world.
---@param view exile.Summary
---@param world base.Box?
function bag.drop_outside(view, world)
  local _, at = drag.payload()
  local item = world and drag.dropped(world)
  if at and type(item) == "table" and item.item then
    actions.run_one_of(view, item, { base_drop = {} }, layout.box(at.x, at.y, 0, 0))
  end
end

---@param view exile.Summary
---@param box base.Box
function bag.draw(view, box)
  local parts = layout.columns(box, 2, 12)
  if box.width < box.height then
    local rows = tracks()
    local wanted = grid.height(curves.balance().bag_size, box.width) + rows[1] + rows[2] + rows[4] + 3 * GAP
    parts = layout.rows(box, { "*", math.min(wanted, math.floor(box.height * 0.58)) }, 8)
  end
  local counter = not bag.is_docked() and counters.open(view)
  exile.try(counter and counter.draw or draw_worn, view, parts[1])
  draw_bag(view, parts[2])
end

return bag
