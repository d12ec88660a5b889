-- The bazaar: wares, materials, and what was sold.

local actions = require("interface.panels.actions")
local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.kit.click_guard")
local defs = require("lib.defs")
local drag = require("interface.kit.drag")
local inventory_view = require("interface.inventory_view")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local TABS = { "Wares", "Materials", "Buy back" }
local LOTS = { 1, 10 }
local ROW = { height = 52 }

local MIN_NAME_SIZE = 11

local tab = 1

---@type fun(): exile.ItemType[]
local priced_currencies = lazy(function()
  return defs.list("item", function(item)
    return item.currency and item.price
  end)
end)

---@param view exile.Summary
---@param row base.Box
---@param item exile.Possession
local function draw_ware(view, row, item)
  local cell, words, button = unpack(layout.columns(layout.inset(row, 4), { 44, "*", 132 }))
  local name, kind = unpack(layout.rows(layout.inset(words, 0, 3), 2, 0))
  local buy = actions.all(view, item)[1]
  skin.inset(row)
  cells.draw(view, item, cell)
  local look = { color = cards.color(item), face = "display", literal = true }
  -- A name that would have to shrink too far takes both lines.
  if ui.text_width(item.name, MIN_NAME_SIZE, "display") > name.width then
    look.size = MIN_NAME_SIZE
    text.paragraph(words, item.name, look)
  else
    text.label(name, item.name, look)
    text.label(kind, cards.kind(item) or "", { size = 12, color = theme.DIM })
  end
  if click_guard.button(button, buy.name, { size = 13, disabled = buy.disabled }) then
    actions.run(item, buy, button)
  end
end

---@param view exile.Summary
---@param row base.Box
---@param currency exile.ItemType
local function draw_material(view, row, currency)
  local gold = inventory_view(view).counts["base:gold"] or 0
  local parts = layout.columns(layout.inset(row, 4), { 44, "*", 76, 76 }, 4)
  local name, price = unpack(layout.rows(parts[2], 2, 0))
  skin.inset(row)
  skin.icon(parts[1], currency.model)
  text.label(name, currency.name, { color = currency.color, face = "display" })
  text.label(price, currency.price .. " gold each", { size = 12, color = theme.DIM })
  for index, count in ipairs(LOTS) do
    if
      buttons.button(
        parts[2 + index],
        "Buy " .. count,
        { size = 13, disabled = gold < currency.price * count }
      )
    then
      ui.request("base_buy_currency", { id = currency.id, count = count })
    end
  end
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local tabs, room = unpack(layout.rows(box, { layout.target(30), "*" }))
  tab = buttons.tabs("bazaar", tabs, TABS, tab)
  if tab == 2 then
    scroll.list("materials", room, #priced_currencies(), ROW, function(row, index)
      draw_material(view, row, priced_currencies()[index])
    end)
  else
    local items = cells.matching(inventory_view(view).places.bazaar, function(item)
      return (item.shown.base_sold_for ~= nil) == (tab == 3)
    end)
    scroll.list("bazaar_" .. tab, room, #items, ROW, function(row, index)
      exile.try(draw_ware, view, row, items[index])
    end)
    if not items[1] then
      local words = tab == 3 and "What you sell can be bought back here." or "Nothing here."
      text.paragraph(layout.inset(room, 12), words, { align = "center", color = theme.DIM })
    end
  end
  local dropped = drag.dropped(box)
  if type(dropped) == "table" and dropped.item then
    actions.run_one_of(view, dropped, { base_sell = {} }, room)
  end
end
