-- An item in its cell, and all that can be done with one.

local belongings = require("interface.belongings")
local cards = require("interface.cards")
local click_guard = require("interface.click_guard")
local known = require("lib.known")
local parts = require("interface.parts")
local reading = require("gear.reading")
local state = require("interface.state")
local style = require("interface.style")
local tooltip = require("interface.tooltip")

local COLUMNS, ROWS, LARGEST = 8, 5, 50

local cells = { PAGE = COLUMNS * ROWS }

---The one on the anvil.
---@type exile.Entity?
cells.forged = nil

---@class base.Action
---@field name string
---@field request string
---@field disabled? boolean
---@field is_quick? boolean # The right button does it, if it is the first.
---@field is_paid? boolean
---@field warning? string # What the player must agree to first.

---What can be done with an item where the hero stands, the likeliest first.
---@param view exile.Summary
---@param item exile.Possession
---@return base.Action[]
function cells.actions(view, item)
  local definition, counter, roll = known("item", item.id), view.shown.base_counter, item.shown.roll
  if item.place == "stash" then
    return { { name = "Take", request = "base_fetch", is_quick = true } }
  elseif item.place == "bazaar" then
    local price = item.shown.base_sold_for or reading.price(definition, item.level, roll) * item.count
    local gold = belongings(view).counts["base:gold"] or 0
    local name = (item.shown.base_sold_for and "Buy back for " or "Buy for ") .. price
    return { { name = name, request = "base_buy", disabled = gold < price, is_quick = true, is_paid = true } }
  elseif item.place then
    return { { name = "Take off", request = "base_take_off", is_quick = true } }
  end
  local slot, is_valuable, all = definition and definition.slot, reading.is_valuable(definition, roll), {}
  if counter == "stash" then
    all[#all + 1] = { name = "Store", request = "base_store", is_quick = true }
  elseif counter == "bazaar" then
    local name = "Sell for " .. reading.worth(definition, item.level, roll) * item.count
    all[#all + 1] =
      { name = name, request = "base_sell", disabled = not definition, is_quick = not is_valuable }
  end
  if slot and slot ~= "map" then
    all[#all + 1] = { name = "Wear", request = "base_wear", is_quick = true }
  end
  local drop_warning = "What you drop is lost if you leave it behind."
  all[#all + 1] = { name = "Drop", request = "base_drop", warning = is_valuable and drop_warning or nil }
  if slot then
    local warning = ("It gives %d Dust. Only your last salvage can be undone."):format(
      reading.dust(definition, roll, item.count)
    )
    all[#all + 1] = { name = "Salvage", request = "base_salvage", warning = is_valuable and warning or nil }
  end
  return all
end

---Runs `on_yes` once the player has agreed to a loss.
---@param item exile.Possession
---@param verb string
---@param warning string
---@param from base.Box
---@param on_yes fun()
function cells.ask(item, verb, warning, from, on_yes)
  state.open.question = {
    subject = item.name,
    color = cards.color(item),
    warning = warning,
    verb = verb,
    from = from,
    on_yes = on_yes,
  }
end

---An item's card with what wearing it would do, and that of what it would replace.
---@param view exile.Summary
---@param item exile.Possession
---@return base.Card
---@return base.Card?
function cells.compare(view, item)
  local all, card, definition, sheet =
    belongings(view), cards.item(item), known("item", item.id), view.shown.base_sheet
  local rival = all.rivals[item]
  if definition and definition.style and definition.style ~= sheet.style then
    card[#card + 1] =
      { text = "Wield it to fight as a " .. exile.get.style(definition.style).name, color = style.GOLD }
  elseif all.upgrades[item] ~= nil then
    cards.add_verdict(card, sheet, rival and all.stats[rival] or {}, all.stats[item])
  end
  local other = rival and cards.item(rival)
  if other then
    table.insert(other, { text = "You wear this", color = style.GOLD, size = 12 })
  end
  return card, other
end

---@param view exile.Summary
---@param item exile.Possession
---@param box base.Box
local function answer_pointer(view, item, box)
  local first = cells.actions(view, item)[1]
  if ui.is_hovered(box) and view.device ~= "touch" then
    local card, other = cells.compare(view, item)
    card[#card + 1] = first.is_quick
        and {
          text = (view.device == "mouse" and "Right button: " or "X: ") .. first.name,
          color = style.DIM,
          size = 11,
        }
      or nil
    tooltip.show(box, card, other)
  end
  local is_right_clicked = ui.is_right_clicked(box)
  if is_right_clicked and first.is_quick then
    ui.request(first.request, { item = item.item })
    -- The next ware moves into this cell.
    if first.is_paid then
      click_guard.hold(box)
    end
  elseif ui.is_clicked(box) or is_right_clicked then
    if view.shown.base_counter == "forge" then
      cells.forged = item.item
    else
      state.open.item = item.item
      click_guard.hold(box)
    end
  end
end

---@param view exile.Summary
---@param item exile.Possession?
---@param box base.Box
---@param caption string? What an empty one says.
function cells.draw(view, item, box, caption)
  local x, y = box.x + box.width / 2, box.y + box.height / 2
  if not item then
    parts.fill(box, { color = "#07060890", border = "#2c2420" })
    return caption
      and ui.label({
        text = caption,
        x = x,
        y = y,
        size = 11,
        width = math.max(box.width - 4, 1),
        align = "center",
        color = "#5a5248",
      })
  end
  local definition, color = known("item", item.id), cards.color(item)
  local rarity = reading.rarity(definition, item.shown.roll)
  local is_lit = ui.is_hovered(box) or view.shown.base_counter == "forge" and cells.forged == item.item
  parts.fill(box, {
    color = "#0c0a0e",
    fade = style.faded(color, rarity == "normal" and 0.1 or 0.34),
    border = is_lit and "#ffffff" or style.faded(color, rarity == "normal" and 0.3 or 0.8),
  })
  if definition then
    ui.picture({
      model = definition.model,
      x = x,
      y = y,
      size = math.max(math.min(box.width, box.height) - 2, 1),
    })
  end
  local corner = not definition and "?"
    or definition.slot == "map" and "T" .. item.level
    or item.count > 1 and tostring(item.count)
  if corner then
    ui.label({
      text = corner,
      x = box.x + box.width - 3,
      y = box.y + box.height - 8,
      size = 11,
      align = "right",
    })
  end
  if style.mark(rarity) ~= "" then
    ui.label({
      text = style.mark(rarity),
      x = box.x + 3,
      y = box.y + box.height - 8,
      size = 11,
      color = color,
    })
  end
  if belongings(view).upgrades[item] then
    ui.circle({
      x = box.x + box.width - 9,
      y = box.y + 10,
      radius = 7,
      corners = 3,
      turn = -90,
      color = "#b0ffc8",
      fade = "#30c060",
    })
  end
  answer_pointer(view, item, box)
end

---One page of items. Returns the height that it took.
---@param view exile.Summary
---@param items exile.Possession[]
---@param page integer
---@param box base.Box
---@return number
function cells.grid(view, items, page, box)
  local step = math.floor(math.min(box.width / COLUMNS, box.height / ROWS, LARGEST))
  local left = math.floor(box.x + (box.width - step * COLUMNS) / 2)
  for index = 0, cells.PAGE - 1 do
    local cell =
      parts.box(left + index % COLUMNS * step, box.y + math.floor(index / COLUMNS) * step, step - 2, step - 2)
    exile.try(cells.draw, view, items[(page - 1) * cells.PAGE + index + 1], cell)
  end
  return ROWS * step
end

return cells
