-- An item's cell: its look, its tooltip, and what clicks and drags do with it.

local actions = require("interface.panels.actions")
local cards = require("interface.cards")
local click_guard = require("interface.kit.click_guard")
local defs = require("lib.defs")
local drag = require("interface.kit.drag")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local cells = {
  ---The item that is selected in the forge.
  ---@type exile.Entity?
  forge_item = nil,
  -- What is typed in the bag's search field. It holds for the counter beside the bag too.
  query = "",
}

---Whether each item fits the query that it was last tested against.
---@type table<exile.Possession, { query: string, is_match: boolean }>
local matches = setmetatable({}, { __mode = "k" })

---Whether an item's tooltip has every word of the query.
---@param item exile.Possession
---@return boolean
function cells.is_match(item)
  if cells.query == "" then
    return true
  elseif not (matches[item] and matches[item].query == cells.query) then
    matches[item] = { query = cells.query, is_match = cards.matches(cards.item(item), cells.query) }
  end
  return matches[item].is_match
end

---The items that are wanted and fit the query.
---@param items exile.Possession[]
---@param is_wanted fun(item: exile.Possession): boolean?
---@return exile.Possession[]
function cells.matching(items, is_wanted)
  local found = {}
  for _, item in ipairs(items) do
    found[#found + 1] = is_wanted(item) and cells.is_match(item) and item or nil
  end
  return found
end

---An item's card, with what wearing it would change, and the card of the item that it would replace.
---@param view exile.Summary
---@param item exile.Possession
---@return base.Card
---@return base.Card?
function cells.compare(view, item)
  local inventory = inventory_view(view)
  local card = cards.item(item)
  local definition = defs.find("item", item.id)
  local sheet = view.shown.base_sheet
  local worn = inventory.replaces[item]
  if definition and definition.style and definition.style ~= sheet.style then
    local style = exile.get.style(definition.style).name
    card[#card + 1] = {
      text = definition.slot == "weapon" and "Wielding it gives you the skills of a " .. style
        or ("It works only with the weapon of a %s"):format(style),
      color = theme.GOLD,
    }
  elseif inventory.upgrades[item] ~= nil then
    cards.add_comparison(card, item.shown.base_gain)
  end
  local worn_card = worn and cards.item(worn)
  if worn_card then
    table.insert(worn_card, 2, { text = "You wear this", color = theme.GOLD, size = 12 })
  end
  return card, worn_card
end

---@param view exile.Summary
---@param item exile.Possession
---@param box base.Box
---@param icon string?
local function handle_pointer(view, item, box, icon)
  local is_right_clicked = ui.is_right_clicked(box)
  local is_clicked = drag.source(item.item, box, item, icon)
  local is_hovered = not screen.is_touch and ui.is_hovered(box)
  if not (is_hovered or is_clicked or is_right_clicked) then
    return
  end
  local action = actions.all(view, item)[1]
  if is_hovered then
    local card, worn_card = cells.compare(view, item)
    if action.is_quick then
      local hint = screen.device == "mouse" and "Right click: " .. action.name or "Press X: " .. action.name
      card[#card + 1] = { text = hint, color = theme.DIM, size = 11 }
    end
    tooltip.show(box, card, worn_card)
  end
  if (is_right_clicked or is_clicked and view.held.left_control) and action.is_quick then
    actions.run(item, action, box)
    -- The next item for sale moves into this cell, and a double click must not buy it too.
    if action.is_paid then
      click_guard.block(box)
    end
  elseif (is_clicked or is_right_clicked) and view.shown.base_counter == "forge" then
    -- A finger cannot hover over the crafts, so a second tap brings back their descriptions.
    local is_put_back = screen.is_touch and cells.forge_item == item.item
    cells.forge_item = not is_put_back and item.item or nil
  elseif is_clicked or is_right_clicked then
    state.open.item = item.item
    click_guard.block(box)
  end
end

---@param view exile.Summary
---@param item exile.Possession
---@param box base.Box
---@param definition exile.ItemType?
local function draw_marks(view, item, box, definition)
  local foot = layout.box(box.x + 4, box.y + box.height - 15, box.width - 8, 12)
  local left, right = unpack(layout.columns(foot, { 12, "*" }, 0))
  local count = not definition and "?"
    or definition and definition.slot == "map" and "T" .. item.level
    or item.count > 1 and tostring(item.count)
  local mark = theme.rarity_mark(item_info.rarity(definition, item.shown.roll))
  if count then
    text.label(right, count, { size = 11, align = "right", shadow = "outline", literal = true })
  end
  if mark ~= "" then
    text.label(left, mark:sub(1, -2), { size = 11, color = cards.color(item), shadow = "outline" })
  end
  if item.shown.base_locked then
    ui.picture({ model = "icon_lock", x = box.x + 10, y = box.y + 11, size = 18 })
  end
  if inventory_view(view).upgrades[item] then
    ui.picture({
      model = "skin_arrow",
      x = box.x + box.width - 10,
      y = box.y + 11,
      size = 18,
      turn = -90,
      color = "#70ff98",
    })
  end
end

---@param view exile.Summary
---@param item exile.Possession?
---@param box base.Box
---@param ghost string? The model that shows faintly in an empty cell.
function cells.draw(view, item, box, ghost)
  if not item then
    skin.fill(box, { color = "#060508c0" })
    if ghost then
      skin.icon(layout.inset(box, 8), ghost, "#a0988c60")
    end
    skin.socket(box, "#b0a8a0")
    return
  end
  local definition = defs.find("item", item.id)
  local color = cards.color(item)
  local is_plain = item_info.rarity(definition, item.shown.roll) == "normal"
  local dragged = drag.payload()
  skin.fill(box, { color = "#0c0a0e", fade = theme.mix("#0c0a0e", color, is_plain and 0.12 or 0.42) })
  if definition then
    skin.icon(layout.inset(box, 2), definition.model)
  end
  skin.socket(box)
  if ui.is_hovered(box) or view.shown.base_counter == "forge" and cells.forge_item == item.item then
    skin.border(box, "#ffffff")
  elseif not is_plain then
    skin.fill(layout.inset(box, 3), { border = theme.with_alpha(color, 0.7) })
  end
  draw_marks(view, item, box, definition)
  if not cells.is_match(item) or dragged and dragged.item == item.item then
    skin.fill(box, { color = "#060508c8" })
  end
  handle_pointer(view, item, box, definition and definition.model)
end

return cells
