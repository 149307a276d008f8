// Stands in for #display and #system where rules are tested without a board.
export {};
