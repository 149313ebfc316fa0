"""What each view of the page is sent. Plain data: the page writes all of it as text."""
