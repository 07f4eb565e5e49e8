-- The loans that are due for a reminder.
select member_id, book_id from loans where due_on = current_date + 3;
