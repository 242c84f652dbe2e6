# Worksheets, artwork and the daily sheet

sheet_number: Sheet {page}
sheet_name: Name
sheet_date: Date
artwork_answer: Answer to no. {number}
daily_title: Daily Masyu
