-- The forge, where crafts change an item that the hero wears or carries.

local actions = require("interface.panels.actions")
local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.kit.click_guard")
local defs = require("lib.defs")
local drag = require("interface.kit.drag")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local MIN_BUTTON_WIDTH = 100
local CRAFT_HEIGHT = 62
-- The most crafts that the empty anvil describes.
local MAX_DESCRIBED = 6

---The item that was last rerolled, until another craft is used. Rerolling it again needs no confirmation.
---@type exile.Entity?
local rerolled = nil

---@type fun(): exile.Craft[]
local crafts = lazy(function()
  return defs.list("craft")
end)

---@param craft exile.Craft
---@param item exile.Possession
---@param button base.Box
local function request_craft(craft, item, button)
  -- A craft that needs only some affix to work on is one that replaces the affixes.
  local is_reroll = craft.needs == "affix"
  local function send()
    rerolled = is_reroll and item.item or nil
    ui.request("base_craft", { craft = craft.id, item = item.item })
  end
  local is_valuable = item.place ~= nil or item_info.is_valuable(defs.find("item", item.id), item.shown.roll)
  if is_reroll and is_valuable and rerolled ~= item.item then
    actions.confirm(item, craft.name, craft.about .. " That cannot be undone.", button, send)
  else
    send()
  end
end

---@param view exile.Summary
---@param button base.Box
---@param craft exile.Craft
---@param item exile.Possession?
local function draw_craft(view, button, craft, item)
  local currency = exile.get.item(craft.currency)
  local refusal = item
    and item_info.craft_refusal(craft, defs.find("item", item.id), item.level, item.shown.roll)
  refusal = refusal or item and item.shown.base_locked and craft.needs == "affix" and item_info.LOCKED or nil
  local can_afford = (inventory_view(view).counts[craft.currency] or 0) >= craft.cost
  local is_enabled = item ~= nil and not refusal and can_afford
  local is_asked_why = screen.is_touch and not is_enabled and ui.is_clicked(button)
  if click_guard.button(button, "", { disabled = not is_enabled, selected = is_enabled }) and item then
    request_craft(craft, item, button)
  end
  local name, cost = unpack(layout.rows(layout.inset(button, 6, 5), 2, 0))
  text.label(
    name,
    craft.name,
    { face = "display", align = "center", color = is_enabled and theme.TEXT or theme.DIM }
  )
  text.label(
    cost,
    craft.cost .. " " .. currency.name,
    { size = 11, align = "center", color = can_afford and currency.color or "#b06860" }
  )
  local card = {
    { text = craft.name },
    { text = craft.about },
    refusal and { text = refusal, color = theme.BAD } or nil,
  }
  if is_asked_why then
    tooltip.pin(card)
  elseif ui.is_hovered(button) then
    tooltip.show(button, card)
  end
end

---@param view exile.Summary
---@param row base.Box
---@param craft exile.Craft
---@param item exile.Possession?
local function draw_described_craft(view, row, craft, item)
  local icon, words, button = unpack(layout.columns(layout.inset(row, 7), { 40, "*", 116 }))
  local look = { size = 12, color = "#c8bfae" }
  skin.inset(row)
  skin.icon(icon, exile.get.item(craft.currency).model)
  local height = text.height(craft.about, words.width, look)
  scroll.area("craft_" .. craft.id, layout.centred(words.width, height, words), height, function(content)
    text.paragraph(content, craft.about, look)
  end)
  draw_craft(view, button, craft, item)
end

---What the anvil shows while no item is on it.
---@param has_crafts boolean
---@return base.Card
local function forge_help(has_crafts)
  local card = {
    { text = "Choose an item" },
    { text = "Click or drag here something that you wear or carry." },
  }
  for index = 1, has_crafts and math.min(#crafts(), MAX_DESCRIBED) or 0 do
    card[#card + 1] = { text = crafts()[index].name, color = theme.GOLD }
    card[#card + 1] = { text = crafts()[index].about, color = theme.DIM }
  end
  return card
end

---A small screen has no other place for what is worn.
---@param view exile.Summary
---@param box base.Box
local function draw_worn(view, box)
  local places = inventory_view(view).places
  buttons.paged_row("forge_worn", box, item_info.WORN_PLACES, 34, function(cell, place)
    cells.draw(view, (places[place.name] or {})[1], layout.centred(cell.width, cell.width, cell))
  end)
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local is_tall = box.height > 500
  local top, anvil, row = unpack(
    layout.rows(
      box,
      {
        is_tall and 130 or layout.target(40),
        "*",
        is_tall and math.min(#crafts(), 3) * (CRAFT_HEIGHT + 4) - 4 or 46,
      },
      4
    )
  )
  local selected = nil
  for _, item in ipairs(view.items) do
    selected = item.item == cells.forge_item and item or selected
  end
  if rerolled ~= cells.forge_item then
    rerolled = nil
  end
  if is_tall then
    local x, y = layout.middle(top)
    ui.circle({ x = x, y = y, radius = 66, color = "#e0501870", fade = "#e0501800" })
    skin.icon(
      layout.inset(top, 10),
      selected and defs.find("item", selected.id) and exile.get.item(selected.id).model or "anvil"
    )
  else
    draw_worn(view, top)
  end
  tooltip.draw_card(anvil, selected and cards.item(selected) or forge_help(not is_tall))
  if is_tall then
    scroll.list("crafts", row, #crafts(), { height = CRAFT_HEIGHT }, function(line, index)
      draw_described_craft(view, line, crafts()[index], selected)
    end)
  else
    buttons.paged_row("crafts", row, crafts(), MIN_BUTTON_WIDTH, function(button, craft)
      draw_craft(view, button, craft, selected)
    end)
  end
  local dropped = drag.dropped(box)
  cells.forge_item = type(dropped) == "table" and dropped.item or cells.forge_item
end
